% STK_MATERNCOV32_ISO  Matern 3/2 covariance, computed by stk4j.
%
%   K = stk_materncov32_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO).

function varargout = stk_materncov32_iso (varargin)

varargout = covariance ('stk_materncov32_iso', nargout, varargin);

end
