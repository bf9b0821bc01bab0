"""Self-play compiled by numba, for the rules that most people play.

It is for training alone. What each play may follow and what it sets off is asked of the rules
beforehand (`tables`). Taking turns (`rounds`) and the network's inputs (`rows`) are written again,
and a test holds them to the referee and to `features`, move by move.
"""
