"""DBSCAN (Ester, Kriegel, Sander and Xu, 1996)."""
