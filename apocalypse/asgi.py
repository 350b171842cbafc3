import os

from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application

from apocalypse import bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "apocalypse.settings")
django_application = get_wsgi_application()
bodies.bound_daphnes_requests()

# These import models or read settings, so Django must be set up first.
from apocalypse import static_files, workers  # noqa: E402
from apocalypse.table.live.routing import websocket  # noqa: E402

http = static_files.in_front_of(workers.Workers(django_application))
application = ProtocolTypeRouter({"http": http, "websocket": websocket})
