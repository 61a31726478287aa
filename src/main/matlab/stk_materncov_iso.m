% STK_MATERNCOV_ISO  Matern covariance, computed by stk4j.
%
%   K = stk_materncov_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), log (NU), then -log (RHO).

function varargout = stk_materncov_iso (varargin)

varargout = covariance ('stk_materncov_iso', nargout, varargin);

end
