import os
from pathlib import Path

from apocalypse.server import data_folder, environment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder.locate()

DEBUG = os.environ.get("APOCALYPSE_DEBUG") == "1"
SECRET_KEY = data_folder.secret_key(DATA_DIR)
# People reach a table by whatever name or address its host has. Access rests on seat keys, never on the host name.
ALLOWED_HOSTS = ["*"]
# Where other devices find this server. Links use it when the browser's own address is loopback.
LAN_URL = os.environ.get("APOCALYPSE_LAN_URL", "")
HEARTBEAT_SECONDS = 10.0
# When set, it is needed to start or import a table.
PASSPHRASE = os.environ.get("APOCALYPSE_PASSPHRASE", "")
RATE_LIMITS = os.environ.get("APOCALYPSE_RATE_LIMITS") != "0"
# The address that people use, when it is not this machine's own. Every link starts with it.
PUBLIC_URL = environment.public_url()
BEHIND_TLS_PROXY = PUBLIC_URL.startswith("https://")
# Where webhooks may lead, besides Discord.
WEBHOOK_ORIGINS = environment.webhook_origins()

# The path of an invite page is a secret. "no-referrer" would also blank the Origin that the CSRF check reads.
SECURE_REFERRER_POLICY = "strict-origin"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if BEHIND_TLS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    CSRF_COOKIE_SECURE = True
    # These two ask for HSTS on subdomains and in browsers' preload lists, which would bind the host's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "daphne",
    "django.contrib.staticfiles",
    "django_htmx",
    "moves",
    "campaigns",
    "sheets",
    "apocalypse",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "apocalypse.server.middleware.ContentSecurityPolicy",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.commands.middleware.Refusals",
]

ROOT_URLCONF = "apocalypse.urls"
ASGI_APPLICATION = "apocalypse.asgi.application"
CSRF_FAILURE_VIEW = "apocalypse.server.views.csrf_failure"
# Cookies ignore ports, so the stock name would collide with other Django apps on the same machine.
CSRF_COOKIE_NAME = "apocalypse-csrf"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "apocalypse.templating.environment.create"},
    },
]
FORM_RENDERER = "django.forms.renderers.Jinja2"

# The editor for each kind of draft. They are named here because a draft's subject may lie above `sheets.drafts`.
DRAFT_EDITORS = {
    "change_playbook": "sheets.improvements.editors.change_playbook.ChangePlaybook",
    "custom_improvement": "sheets.improvements.editors.custom_improvement.CustomImprovement",
    "custom_playbook": "sheets.custom_playbooks.editors.custom_playbook.CustomPlaybook",
    "moves": "sheets.custom_playbooks.editors.move.MoveEditor",
    "playbooks": "sheets.custom_playbooks.editors.playbook.PlaybookEditor",
    "retirement": "sheets.improvements.editors.retirement.Retirement",
    "scavenge": "sheets.gear.scavenge_editor.NewScavenge",
    "war": "apocalypse.fights.war_board.War",
}
# What is posted to Discord. `campaigns.discord.posts` says what each of these must do.
DISCORD_ENTRIES_TOUCHED = "apocalypse.discord.relayed.entries_touched"
DISCORD_POSTS_FOR = "apocalypse.discord.posts.posts_for"
# The modules that declare kinds of event, so that a stored event of any kind can be read.
EVENT_KINDS = [
    "apocalypse.fights.events",
    "campaigns.discord.events",
    "campaigns.events.events",
    "campaigns.gamechangers.events",
    "campaigns.house_rules.events",
    "campaigns.maps.events",
    "campaigns.messages.events",
    "campaigns.safety.events",
    "campaigns.saving.events",
    "campaigns.seats.events",
    "campaigns.sessions.events",
    "campaigns.set_aside.events",
    "campaigns.showing.events",
    "campaigns.stars.events",
    "campaigns.tables.events",
    "campaigns.world.events",
    "campaigns.world.pages.events",
    "campaigns.world.cast.events",
    "sheets.characters.events",
    "sheets.decisions.events",
    "sheets.drafts.events",
    "sheets.gear.events",
    "sheets.gigs.events",
    "sheets.harm.events",
    "sheets.hx.events",
    "sheets.improvements.events",
    "sheets.letters.events",
    "sheets.lifestyle.events",
    "sheets.lost_swords.events",
    "sheets.npc_links.events",
    "sheets.prompts.events",
    "sheets.rolls.events",
    "sheets.ties.events",
]
# The modules that say which events rest on which, for undo.
UNDO_RULES = [
    "campaigns.events.undo_rules",
    "campaigns.house_rules.undo_rules",
    "campaigns.sessions.undo_rules",
    "campaigns.gamechangers.undo_rules",
    "campaigns.maps.undo_rules",
    "campaigns.threat_map.undo_rules",
    "campaigns.world.cast.undo_rules",
    "campaigns.world.pages.undo_rules",
    "sheets.rolls.undo_rules",
    "sheets.characters.undo_rules",
    "sheets.hx.undo_rules",
    "sheets.improvements.undo_rules",
    "apocalypse.endings.undo_rules",
    "sheets.lost_swords.undo_rules",
    "sheets.npc_links.undo_rules",
    "sheets.prompts.undo_rules",
    "sheets.ties.undo_rules",
]

DATABASES = {
    "default": environment.database()
    or {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / data_folder.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": data_folder.SQLITE_OPTIONS,
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": environment.channel_layer() or {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
# Not the apps' own files: django-htmx bundles scripts that we don't use.
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "apocalypse.server.static_files.Storage"},
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"without_links": {"()": "apocalypse.server.logs.WithoutLinks"}},
    "handlers": {"errors": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "without_links"}},
    "root": {"handlers": [] if DEBUG else ["errors"]},
}
