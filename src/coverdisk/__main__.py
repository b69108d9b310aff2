import sys

from coverdisk.cli.main import main

sys.exit(main())
