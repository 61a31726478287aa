% STK_SPHCOV_ANISO  Spherical covariance, computed by stk4j.
%
%   K = stk_sphcov_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO) for each coordinate.

function varargout = stk_sphcov_aniso (varargin)

varargout = covariance ('stk_sphcov_aniso', nargout, varargin);

end
