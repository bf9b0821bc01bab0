"""What the bots say."""

from presi_desktop.table.reactions import Cue, Line

from . import N_, _

_LINES = {
    Cue.SKIPPED: (
        N_("Hey! It was my go."),
        N_("I'll remember that."),
        N_("Rude."),
        N_("Am I invisible?"),
    ),
    Cue.SKIPS: (N_("Coming through."), N_("Nothing personal."), N_("Have a little rest.")),
    Cue.CLEARS: (N_("Allow me."), N_("Let's tidy up."), N_("A fresh start!")),
    Cue.WINS_TRICK: (N_("No takers?"), N_("Mine, I think."), N_("Too kind.")),
    Cue.UPSET: (N_("What have you done?"), N_("Oh no. Oh no."), N_("Call the guards!")),
    Cue.REVOLTS: (N_("To the barricades!"), N_("Power to the people!")),
    Cue.PAYS: (N_("Daylight robbery."), N_("I want a receipt."), N_("Enjoy it while it lasts.")),
    Cue.FIRST: (N_("Thank you, voters!"), N_("I'll take the big chair."), N_("A landslide!")),
    Cue.OUT: (N_("That'll do."), N_("Phew."), N_("Carry on without me.")),
    Cue.DISGRACED: (N_("I demand a recount!"), N_("No comment.")),
    Cue.LAST: (N_("Where's the broom?"), N_("Who shuffled these?"), N_("The next round is mine.")),
}


def line_text(line: Line) -> str:
    choices = _LINES[line.cue]
    return _(choices[line.pick % len(choices)])
