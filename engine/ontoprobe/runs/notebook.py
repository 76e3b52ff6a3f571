from ontoprobe.runs.life_cycle import RunResults as Shown

__all__ = ["Shown"]
