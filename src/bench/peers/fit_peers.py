"""Prints the test RMSE and the fitting seconds of scikit-learn's regressors on a table.

Usage: fit_peers.py TRAIN.csv TEST.csv. Inputs are standardised or one-hot, and an empty cell is
the median with a flag. The Gaussian process is left out above 2,000 rows.
"""

import sys
import time
import warnings

import numpy as np
import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingRegressor
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

warnings.simplefilter("ignore")
train, test = map(pd.read_csv, sys.argv[1:3])
y, truth = train.pop("y"), test.pop("y")
encoder = make_column_transformer(
    (
        make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler()),
        make_column_selector(dtype_include="number"),
    ),
    remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False, drop="if_binary"),
)
x, targets = encoder.fit_transform(train), encoder.transform(test)
kernel = ConstantKernel() * Matern(np.ones(x.shape[1]), nu=2.5) + WhiteKernel()
peers = {
    "trees": ExtraTreesRegressor(random_state=0),
    "boosting": HistGradientBoostingRegressor(random_state=0),
    "gp": GaussianProcessRegressor(kernel, normalize_y=True),
}
for name, peer in peers.items():
    if name != "gp" or len(y) <= 2000:
        start = time.perf_counter()
        peer.fit(x, y)
        seconds = time.perf_counter() - start
        print(name, np.sqrt(np.mean((peer.predict(targets) - truth) ** 2)), seconds, sep=",")
