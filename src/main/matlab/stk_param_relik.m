% STK_PARAM_RELIK  Negative restricted log-likelihood, computed by stk4j.
%
%   [C, COVPARAM_DIFF, LNV_DIFF] = stk_param_relik (MODEL, XI, ZI) stands in for STK's
%   function. The last two outputs are the derivatives of C in the covariance's
%   parameters and in the log noise variance.
%
% See also: stk4j_dropins

function varargout = stk_param_relik (varargin)

varargout = answer ('stk_param_relik', @in_java, nargout, varargin);

end


function outputs = in_java (count, model, xi, zi)

[name, packed] = pack_problem (model, xi, zi);
packed = call_java ('relik', name, packed, count > 1);

outputs = {packed(1), packed(3:end), []};
lnv = model.lognoisevariance;
if count > 2 && isscalar (lnv) && lnv > -Inf
    outputs{3} = packed(2);
end

end
