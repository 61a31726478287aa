% STK_GAUSSCOV_ISO  Gaussian covariance, computed by stk4j.
%
%   K = stk_gausscov_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO).

function varargout = stk_gausscov_iso (varargin)

varargout = covariance ('stk_gausscov_iso', nargout, varargin);

end
