% STK_MATERNCOV32_ANISO  Matern 3/2 covariance, computed by stk4j.
%
%   K = stk_materncov32_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO) for each coordinate.

function varargout = stk_materncov32_aniso (varargin)

varargout = covariance ('stk_materncov32_aniso', nargout, varargin);

end
