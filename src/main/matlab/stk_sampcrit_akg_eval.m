% STK_SAMPCRIT_AKG_EVAL  Approximate knowledge gradient, computed by stk4j.
%
%   AKG = stk_sampcrit_akg_eval (ZC_MEAN, ZC_STD, ZR_MEAN, ZR_STD, ZCR_COV)
%   stands in for STK's function. With M candidates and L reference points, the
%   means and standard deviations are M x 1 and L x 1, the covariances ZCR_COV
%   are M x L, and AKG is M x 1.

function varargout = stk_sampcrit_akg_eval (varargin)

varargout = answer ('stk_sampcrit_akg_eval', @in_java, nargout, varargin);

end


function outputs = in_java (~, zc_mean, zc_std, zr_mean, zr_std, zcr_cov)

func = 'stk_sampcrit_akg_eval';
M = size (zc_mean, 1);
L = size (zr_mean, 1);
zc_mean = flat_of_size (func, 'zc_mean', zc_mean, M, 1);
zc_std = flat_of_size (func, 'zc_std', zc_std, M, 1);
zr_mean = flat_of_size (func, 'zr_mean', zr_mean, L, 1);
zr_std = flat_of_size (func, 'zr_std', zr_std, L, 1);
zcr_cov = flat_of_size (func, 'zcr_cov', zcr_cov, M, L);

if M == 0
    AKG = zeros (0, 1);
else
    AKG = call_java ('akg', zc_mean, zc_std, zr_mean, zr_std, zcr_cov);
end
outputs = {AKG};

end
