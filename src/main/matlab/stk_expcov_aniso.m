% STK_EXPCOV_ANISO  Exponential covariance, computed by stk4j.
%
%   K = stk_expcov_aniso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO) for each coordinate.

function varargout = stk_expcov_aniso (varargin)

varargout = covariance ('stk_expcov_aniso', nargout, varargin);

end
