% STK_PREDICT  Kriging prediction, computed by stk4j.
%
%   [ZP, LAMBDA, MU, K] = stk_predict (MODEL, XI, ZI, XP) and stk_predict (POSTERIOR, XP)
%   stand in for STK's function. ZP is a dataframe with the columns mean and var, LAMBDA
%   and MU are the weights and Lagrange multipliers, and K is the posterior covariance.
%
% See also: stk4j_dropins

function varargout = stk_predict (varargin)

varargout = answer ('stk_predict', @in_java, nargout, varargin);

end


function outputs = in_java (count, model, varargin)

if nargin == 3 && strcmp (class (model), 'stk_model_gpposterior')
    xi = stk_get_input_data (model);
    zi = stk_get_output_data (model);
    model = stk_get_prior_model (model);
else
    require (nargin == 5, 'the arguments are not a model, data and targets');
    [xi, zi] = varargin{1:2};
    model = known_model (model, xi, zi);
end

[name, packed] = pack_problem (model, xi, zi);
xp = plain (varargin{end});
[m, dim] = size (xp);
require (m > 0 && dim == model.dim, 'the sizes of the model and the targets do not agree');
packed = call_java ('predict', name, packed, xp(:), count);

packed = reshape (packed, m, []);
outputs = {stk_dataframe(packed(:, 1:2), {'mean', 'var'})};
if count > 1
    last_of_K = 2 + (count > 3) * m;
    last_of_lambda = last_of_K + size (xi, 1);
    outputs(2:4) = {packed(:, last_of_K+1:last_of_lambda)', packed(:, last_of_lambda+1:end)', ...
        packed(:, 3:last_of_K)};
end

end
