% STK_MATERNCOV52_ISO  Matern 5/2 covariance, computed by stk4j.
%
%   K = stk_materncov52_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO).

function varargout = stk_materncov52_iso (varargin)

varargout = covariance ('stk_materncov52_iso', nargout, varargin);

end
