% STK_PARAM_INIT  Starting point for estimation, computed by stk4j.
%
%   [PARAM, LNV] = stk_param_init (MODEL, XI, ZI, BOX) stands in for STK's function.
%   BOX is optional, and is the bounding box of XI by default.
%
% See also: stk4j_dropins

function varargout = stk_param_init (varargin)

if nargin == 1
    varargout = unknown_parameters (nargout, varargin{1});
else
    varargout = answer ('stk_param_init', @in_java, nargout, varargin);
end

end


% So stk_model asks for its NaNs. Reaching STK's function for that would cost 50 ms a script.
function outputs = unknown_parameters (count, model)

name = covariance_name (model);
if isempty (name) || count > 1 || ~ strcmp (routing (), 'on')
    own = stk_own ('stk_param_init');
    outputs = {};
    [outputs{1:count}] = own (model);
else
    ranges = 1 + (model.dim - 1) * strcmp (name(end-4:end), 'aniso');
    outputs = {nan(1 + strncmp (name, 'stk_materncov_', 14) + ranges, 1)};
end

end


function outputs = in_java (count, model, xi, zi, box)

[name, packed] = pack_problem (model, xi, zi);
require (any (diff (double (zi))), 'the response is constant');
if nargin < 5 || isempty (box)
    box = [];
else
    box = plain (box);
    require (isequal (size (box), [2 model.dim]) && all (diff (box) > 0), 'the box is not plain');
end
require (count == 2 || ~ any (isnan (model.lognoisevariance)), 'the unknown noise is not asked for');
point = call_java ('init', name, packed, box(:));

if numel (point) > numel (model.param)
    outputs = {point(1:end-1), point(end)};
else
    outputs = {point, model.lognoisevariance};
end

end
