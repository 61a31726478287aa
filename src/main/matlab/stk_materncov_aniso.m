% STK_MATERNCOV_ANISO  Matern covariance, computed by stk4j.
%
%   K = stk_materncov_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), log (NU), then -log (RHO) for each coordinate.

function varargout = stk_materncov_aniso (varargin)

varargout = covariance ('stk_materncov_aniso', nargout, varargin);

end
