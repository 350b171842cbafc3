from argparse import Namespace

from django.conf import settings
from django.db.models import Q

from apocalypse import data_folder
from apocalypse.cli.startup import CannotStart, open_data_folder


def mc_link(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from campaigns.actions.seats import reissue_link
    from campaigns.changes import acting
    from campaigns.models import Role, Seat

    wanted = Q(table__name__icontains=options.table) | Q(table_id=options.table)
    seats = list(Seat.objects.filter(wanted, role=Role.MC).select_related("table").order_by("table__started"))
    if not seats:
        matching = f" matching “{options.table}”" if options.table else ""
        raise CannotStart(f"there is no table{matching} in {settings.DATA_DIR}.")
    if options.reissue and len(seats) > 1:
        raise CannotStart(f"{len(seats)} tables match. Give the id of the one to reissue.")
    url = (options.url or data_folder.last_address(settings.DATA_DIR)).rstrip("/")
    for seat in seats:
        if options.reissue:
            with acting(seat) as change:
                reissue_link(change, seat)
        print(f"{seat.table_id}  {seat.table.name}: {url}{seat.link}")
