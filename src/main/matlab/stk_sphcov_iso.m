% STK_SPHCOV_ISO  Spherical covariance, computed by stk4j.
%
%   K = stk_sphcov_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO).

function varargout = stk_sphcov_iso (varargin)

varargout = covariance ('stk_sphcov_iso', nargout, varargin);

end
