"""`clinicbot run`."""

from bot.cli.options import ClinicOption


def run(clinic: ClinicOption) -> None:
    """Run the daemon: every channel that has credentials, the desk, the API and reminders."""
    import uvloop

    from bot.core.settings import read_settings
    from bot.daemon import run_daemon
    from bot.dialogue.setup import load_setup
    from bot.logs import configure_logs

    configure_logs()
    uvloop.run(run_daemon(load_setup(clinic), read_settings()))
