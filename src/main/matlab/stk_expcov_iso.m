% STK_EXPCOV_ISO  Exponential covariance, computed by stk4j.
%
%   K = stk_expcov_iso (PARAM, X, Y, DIFF, PAIRWISE) stands in for STK's function.
%   PARAM holds log (SIGMA ^ 2), then -log (RHO).

function varargout = stk_expcov_iso (varargin)

varargout = covariance ('stk_expcov_iso', nargout, varargin);

end
