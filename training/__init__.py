"""The trainer: it makes each file in `weights/` from nothing. `docs/internals/training.md` describes it."""
