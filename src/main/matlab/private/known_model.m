% KNOWN_MODEL  The MODEL, with all its parameters estimated if one is NaN, as STK does unasked.

function model = known_model (model, xi, zi)

if isstruct (model) && isnumeric (model.param) && isnumeric (model.lognoisevariance) ...
        && any (isnan ([model.param(:); model.lognoisevariance(:)]))
    outputs = estimate (2, model, xi, zi);
    [model.param, model.lognoisevariance] = outputs{1:2};
end

end
