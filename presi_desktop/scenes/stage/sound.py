"""Sound effects."""


class Sounds:
    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume

    def play(self, name: str) -> None:
        pass
