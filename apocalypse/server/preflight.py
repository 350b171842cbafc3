"""What would stop the server, found before Django is set up, while it can still be said in one line."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from apocalypse.server import environment


def obstacle() -> str | None:
    """Redis may be down: play goes on without it."""
    try:
        environment.public_url()
        environment.webhook_origins()
        environment.channel_layer()
        database = environment.database()
    except ImproperlyConfigured as error:
        return str(error)
    return _unreachable(database) if database else None


def _unreachable(database: dict[str, Any]) -> str | None:
    import psycopg

    # The pool would retry for half a minute, and then hide the cause.
    names = {"dbname": "NAME", "user": "USER", "password": "PASSWORD", "host": "HOST", "port": "PORT"}
    parameters = {name: database[key] for name, key in names.items() if database.get(key)}
    parameters |= {name: value for name, value in database["OPTIONS"].items() if name != "pool"}
    try:
        psycopg.connect(**parameters).close()
    except psycopg.Error as error:
        return f"can’t reach the database in DATABASE_URL ({' '.join(str(error).split())})."
    return None
