"""`python -m actum`."""

from actum.cli import main

main()
