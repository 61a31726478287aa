% STK_SAMPCRIT_EI_EVAL  Expected improvement, computed by stk4j.
%
%   EI = stk_sampcrit_ei_eval (ZP_MEAN, ZP_STD, ZI) stands in for STK's function.
%   It gives the expected improvement below min (ZI) of normal variables with
%   means ZP_MEAN and standard deviations ZP_STD. Singleton dimensions broadcast.

function varargout = stk_sampcrit_ei_eval (varargin)

varargout = answer ('stk_sampcrit_ei_eval', @in_java, nargout, varargin);

end


function outputs = in_java (~, zp_mean, zp_std, zi)

% Checking and broadcasting take longer than a small call's work, and plain columns need neither.
given = {zp_mean, zp_std, zi};
sizes = cellfun ('prodofsize', given);
if all (cellfun ('isclass', given, 'double') & cellfun ('isreal', given) ...
        & cellfun ('size', given, 1) == sizes & sizes > 0 & sizes(1) == sizes(2))
    EI = call_java ('ei', full (zp_mean), full (zp_std), full (min (zi)));
    outputs = {EI(:)};
    return
elseif isempty (zi)
    error ('zi is empty: there is no observation to improve on.');
end

[shape, zp_mean, zp_std, threshold] = broadcast ( ...
    real_array (zp_mean), real_array (zp_std), min (real_array (zi)));
if any (shape == 0)
    EI = zeros (shape);
else
    EI = reshape (call_java ('ei', zp_mean(:), zp_std(:), threshold(:)), shape);
end
outputs = {EI};

end
