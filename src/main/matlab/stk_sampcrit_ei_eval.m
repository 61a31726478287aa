% STK_SAMPCRIT_EI_EVAL  Expected improvement, computed by stk4j.
%
%   EI = stk_sampcrit_ei_eval (ZP_MEAN, ZP_STD, ZI) stands in for STK's function.
%   It gives the expected improvement below min (ZI) of normal variables with
%   means ZP_MEAN and standard deviations ZP_STD. Singleton dimensions broadcast.

function varargout = stk_sampcrit_ei_eval (varargin)

varargout = answer ('stk_sampcrit_ei_eval', @in_java, nargout, varargin);

end


function outputs = in_java (~, zp_mean, zp_std, zi)

if isempty (zi)
    error ('zi is empty: there is no observation to improve on.');
end
zp_mean = real_array (zp_mean);
zp_std = real_array (zp_std);
threshold = min (real_array (zi));

% The usual call needs no broadcasting, which takes longer than a small call's work.
shape = size (zp_mean);
if ~ (iscolumn (zp_mean) && iscolumn (zp_std) && numel (zp_std) == shape(1) && isscalar (threshold))
    [shape, zp_mean, zp_std, threshold] = broadcast (zp_mean, zp_std, threshold);
end

if any (shape == 0)
    EI = zeros (shape);
else
    EI = reshape (call_java ('ei', ...
        zp_mean(:), zp_std(:), threshold(:)), shape);
end
outputs = {EI};

end
