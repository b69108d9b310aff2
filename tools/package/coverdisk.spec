import sys

from tools.package.freeze import freeze

freeze(hooks=sys.argv[1:])
