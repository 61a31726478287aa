% PACK_PROBLEM  The name of a MODEL's covariance, and the rest of it with the data as one column.
%
%   The layout is that of the Java class Problem. What Java does not cover is left to STK.

function [name, packed] = pack_problem (model, xi, zi)

require (isstruct (model) && isscalar (model), 'the model is an object');
if isfield (model, 'order')
    model = stk_model_fixlm (model);
end
known = isfield (model, {'prior', 'noiseprior', 'order', ...
    'covariance_type', 'param', 'lm', 'dim', 'lognoisevariance'});
require (numel (struct2cell (model)) == sum (known), 'the model has a field of your own');

name = covariance_name (model);
require (~ isempty (name), 'the covariance is not one of STK''s twelve');
require (isnumeric (model.param) && isvector (model.param), 'the parameters are not a vector');
degree = find (strcmp (class (model.lm), {'stk_lm_null', 'stk_lm_constant', ...
    'stk_lm_affine', 'stk_lm_quadratic', 'stk_lm_cubic'})) - 2;
require (~ isempty (degree), 'the trend is not one of STK''s polynomials');

xi = plain (xi);
zi = plain (zi);
lnv = model.lognoisevariance;
[n, dim] = size (xi);
require (isnumeric (lnv), 'the noise is an object');
require (n > 0 && isscalar (model.dim) && dim == model.dim ...
    && (isempty (zi) || (iscolumn (zi) && numel (zi) == n)) ...
    && isvector (lnv) && (isscalar (lnv) || (numel (lnv) == n && ~ any (isnan (lnv)))), ...
    'the sizes of the model and the data do not agree');

parts = {dim, degree, model.param(:), lnv(:), [], [], [], [], xi(:), zi(:)};
if known(1)
    parts(5:6) = gaussian (model.prior);
end
if known(2)
    require (isscalar (lnv) && lnv ~= -Inf, 'the noise has a prior, but no variance to bear it');
    parts(7:8) = gaussian (model.noiseprior);
end
packed = plain (vertcat (cellfun ('prodofsize', parts)', parts{:}));

end


function parts = gaussian (prior)

require (isstruct (prior) && numel (struct2cell (prior)) == 2 && isfield (prior, 'mean') ...
    && any (isfield (prior, {'invcov', 'var'})) && iscolumn (prior.mean), ...
    'a prior is not a Gaussian one');
if isfield (prior, 'var')
    prior.invcov = inv (prior.var);
end
require (isequal (size (prior.invcov), numel (prior.mean) * [1 1]), 'a prior has the wrong size');
parts = {prior.mean, prior.invcov(:)};

end
