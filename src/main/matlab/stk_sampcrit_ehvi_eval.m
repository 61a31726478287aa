% STK_SAMPCRIT_EHVI_EVAL  Expected hypervolume improvement, computed by stk4j.
%
%   EHVI = stk_sampcrit_ehvi_eval (ZP_MEAN, ZP_STD, ZI, ZR) stands in for STK's
%   function. With M candidates, N observations and P objectives to minimise,
%   ZP_MEAN and ZP_STD are M x P (singleton dimensions broadcast), ZI is N x P,
%   the reference point ZR is 1 x P, and EHVI is M x 1.

function varargout = stk_sampcrit_ehvi_eval (varargin)

varargout = answer ('stk_sampcrit_ehvi_eval', @in_java, nargout, varargin);

end


function outputs = in_java (~, zp_mean, zp_std, zi, zr)

zi = real_array (zi);
P = size (zr, 2);

% STK raises these two errors in the functions that it calls.
zr = flat_of_size ('stk_dominatedhv', 'zr', zr, 1, P);
if ~ isempty (zi) && size (zi, 2) > P
    error ('STK:wfg_preprocessing:InvalidArgument', ...
        'zi has %d columns, but zr has %d.', size (zi, 2), P);
elseif ~ isempty (zi)
    zi = flat_of_size ('stk_sampcrit_ehvi_eval', 'zi', zi, size (zi, 1), P);
end

[shape, zp_mean, zp_std] = broadcast (real_array (zp_mean), real_array (zp_std), zr.');

if shape(1) == 0
    EHVI = zeros (0, 1);
else
    EHVI = call_java ('ehvi', ...
        spread ('zp_mean', zp_mean, shape(1), P), ...
        spread ('zp_std', zp_std, shape(1), P), zi(:), zr);
end
outputs = {EHVI};

end


function x = spread (name, x, M, P)

if isscalar (x)
    x = repmat (x, M, P);
end
x = flat_of_size ('stk_sampcrit_ehvi_eval', name, x, M, P);

end
