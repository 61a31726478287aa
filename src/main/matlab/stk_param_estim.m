% STK_PARAM_ESTIM  Estimation by restricted maximum likelihood, computed by stk4j.
%
%   [PARAM, LNV, INFO] = stk_param_estim (MODEL, XI, ZI, PARAM0, LNV0, CRIT) stands in
%   for STK's function. It estimates the covariance's parameters, and the log noise
%   variance if the model's is NaN or LNV0 is given. The last three arguments are optional.
%
% See also: stk4j_dropins

function varargout = stk_param_estim (varargin)

varargout = answer ('stk_param_estim', @estimate, nargout, varargin);

end
