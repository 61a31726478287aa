% STK_PREDICT_LEAVEONEOUT  Leave-one-out predictions, computed by stk4j.
%
%   [LOO_PRED, LOO_RES] = stk_predict_leaveoneout (MODEL, XI, ZI) stands in for STK's
%   function. The outputs are dataframes, with the columns mean and var, and residuals
%   and norm_res. With no output, STK plots them.
%
% See also: stk4j_dropins

function varargout = stk_predict_leaveoneout (varargin)

varargout = answer ('stk_predict_leaveoneout', @in_java, nargout, varargin);

end


function outputs = in_java (count, model, xi, zi)

require (count > 0, 'a plot is asked for');
require (~ isempty (zi), 'there are no responses');
[name, packed] = pack_problem (known_model (model, xi, zi), xi, zi);
packed = reshape (call_java ('leaveOneOut', name, packed), [], 4);

rows = {};
if isa (zi, 'stk_dataframe')
    rows = zi.rownames;
end
outputs = {stk_dataframe(packed(:, 1:2), {'mean', 'var'}, rows), ...
    stk_dataframe(packed(:, 3:4), {'residuals', 'norm_res'})};

end
