"""Characters brought in from other sites."""
