"""The default strategy. `strategy.py` asks the Prover for exact figures, and the Estimator for the rest."""
