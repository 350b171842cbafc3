import logging
import re

PRIVATE_LINK = re.compile(r"(/(?:seat|join|watch|webhooks/\d+)/)[\w-]{16,}")


class WithoutLinks(logging.Formatter):
    """Whoever holds a link holds its seat. This works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return PRIVATE_LINK.sub(r"\1[hidden]", super().format(record))
