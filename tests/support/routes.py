from django.urls import URLResolver, get_resolver


def routes(patterns=None, arguments=()):
    """Every named route in the URL configuration, with the names of its arguments."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*arguments, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, names)
        else:
            yield pattern.name, names


def table_routes():
    return [(name, arguments) for name, arguments in routes() if "table_id" in arguments]
