import sys

from apocalypse.cli import main

sys.exit(main())
