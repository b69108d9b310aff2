"""An engine that does as it is told. `installing` makes it `coverdisk.engines.toy`."""
