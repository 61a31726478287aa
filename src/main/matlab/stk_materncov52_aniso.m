% STK_MATERNCOV52_ANISO  Matern 5/2 covariance, computed by stk4j.
%
%   K = stk_materncov52_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO) for each coordinate.

function varargout = stk_materncov52_aniso (varargin)

varargout = covariance ('stk_materncov52_aniso', nargout, varargin);

end
