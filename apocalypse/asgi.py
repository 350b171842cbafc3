import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

from apocalypse.server import bodies, data_folder, folder_lock, interpreter, open_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "apocalypse.settings")
django_application = get_wsgi_application()

# These import models, read settings or need Daphne's reactor, so Django must be set up first.
from apocalypse.screens.catalogue import CATALOGUE  # noqa: E402
from apocalypse.server import (  # noqa: E402
    background,
    large_pushes,
    large_transfers,
    readers,
    shutdown,
    static_files,
    workers,
)
from campaigns.live.routing import websocket_application  # noqa: E402

# All of this is here, and not in the `apocalypse` command, so that it holds for someone who runs `daphne` themselves.
if connection.vendor == "sqlite":
    try:
        folder_lock.hold(settings.DATA_DIR)
    except folder_lock.InUse:
        raise SystemExit(f"apocalypse: {folder_lock.advice_for_second_server(settings.DATA_DIR)}") from None
    data_folder.manage_spare_room(settings.DATA_DIR)
open_files.allow_more()
interpreter.tune()
bodies.bound_daphnes_requests()
large_pushes.let_daphne_send_any_size()
large_transfers.pace_daphnes_transfers()
shutdown.make_daphne_stop_gracefully()
background.send_while_daphne_runs()

http = static_files.in_front_of(large_transfers.paced(readers.FewAtATime(workers.Workers(django_application))))
application = ProtocolTypeRouter(
    {"http": http, "websocket": websocket_application(CATALOGUE), "lifespan": background.lifespan}
)
