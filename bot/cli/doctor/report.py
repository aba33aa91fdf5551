"""The doctor's findings, printed one to a line as they come."""

import typer


class Report:
    def __init__(self) -> None:
        self.is_healthy = True

    def ok(self, subject: str, finding: str) -> None:
        typer.echo(f"{typer.style('ok ', 'green')} {subject}: {finding}")

    def fix(self, subject: str, *problems: str) -> None:
        self.is_healthy = False
        typer.echo(f"{typer.style('FIX', 'red')} {subject}: {' '.join(problems)}")

    def either(self, subject: str, finding: str, problems: list[str]) -> None:
        """The problems if there are any, or else the finding."""
        if problems:
            self.fix(subject, *problems)
        else:
            self.ok(subject, finding)
