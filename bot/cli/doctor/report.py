"""The doctor's findings, printed one to a line as they come."""

import click


class Report:
    def __init__(self) -> None:
        self.is_healthy = True

    def ok(self, subject: str, finding: str) -> None:
        click.echo(f"{click.style('ok ', 'green')} {subject}: {finding}")

    def fix(self, subject: str, *problems: str) -> None:
        self.is_healthy = False
        click.echo(f"{click.style('FIX', 'red')} {subject}: {' '.join(problems)}")

    def either(self, subject: str, finding: str, problems: list[str]) -> None:
        """The problems if there are any, or else the finding."""
        if problems:
            self.fix(subject, *problems)
        else:
            self.ok(subject, finding)
