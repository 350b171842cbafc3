import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from apocalypse import bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "apocalypse.settings")
http = bodies.RoomForBodies(get_asgi_application())
bodies.bound_daphnes_requests()

from apocalypse.table.live.routing import websocket  # noqa: E402  (imports models, so Django must be set up first)

application = ProtocolTypeRouter({"http": http, "websocket": websocket})
