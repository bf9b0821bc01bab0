"""What can be done at a table, why it sometimes can't, and what the table says back."""

from enum import Enum, auto

from presi_desktop.rules.table_changes import RulesChanged


class Act(Enum):
    """`Table.do` takes these, apart from those that name another method."""

    PLAY = auto()  # any move with cards: `Table.move`
    PASS = auto()  # for the viewer, or without a look for whom the curtain waits
    STAY_OUT = auto()  # pass until the table clears
    COME_BACK = auto()
    HINT = auto()
    UNDO = auto()
    TAKE_BACK = auto()
    ACCEPT_COST = auto()  # of the help that was just asked for
    LIFT_CURTAIN = auto()
    HIDE_CARDS = auto()
    BORROW_SCREEN = auto()  # `Table.lend_screen`
    RETURN_SCREEN = auto()
    READ_EXCHANGE = auto()
    FAST_FORWARD = auto()
    BOARD_MEETING = auto()
    ACKNOWLEDGE = auto()  # a party call that play waits for
    CHANGE_TABLE = auto()  # `Table.change` and `Table.plan_rules`
    GO_ON = auto()  # from a summary or a proclamation
    BACK_TO_SUMMARY = auto()
    ONE_MORE_ROUND = auto()  # from the result
    CONCEDE = auto()
    RESTART = auto()  # `Table.restart`


class Obstacle(Enum):
    """Why something that is shown can't be done just now."""

    TOO_SOON = auto()  # The press may be the rest of somebody's double-click.
    NOT_YOUR_TURN = auto()
    CANNOT_PASS = auto()
    MUST_PLAY = auto()
    NO_MOVE = auto()
    NOTHING_TO_UNDO = auto()
    JUST_MET = auto()


class Reply(Enum):
    """What came of an action."""

    DONE = auto()
    QUERIED = auto()  # It takes a second press, or the answer to a question.
    REFUSED = auto()


class Stake(Enum):
    """What help would cost, beyond the round's rating."""

    STAR = auto()
    DAILY_RESULT = auto()


class Remark(Enum):
    TAKEN_BACK = auto()
    BACK_IN_THE_TRICK = auto()
    ROUND_ASSISTED = auto()
    HINT_READY = auto()  # one that was asked for
    QUICK_HINT = auto()  # The bots' process failed, so a lower level gave it.
    STAND_IN = auto()  # The same, for a bot's move.


# What happens once, and so is no part of the state. A stake is a question: is help worth it?
News = Remark | Stake | RulesChanged
