"""One file for each sub-command. Slow imports wait until the command runs."""
