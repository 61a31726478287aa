% STK_GAUSSCOV_ANISO  Gaussian covariance, computed by stk4j.
%
%   K = stk_gausscov_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO) for each coordinate.

function varargout = stk_gausscov_aniso (varargin)

varargout = covariance ('stk_gausscov_aniso', nargout, varargin);

end
