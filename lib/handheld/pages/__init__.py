"""One module for each page. Only the open one is loaded."""
