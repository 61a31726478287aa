% The command line's jobs as a script for Octave and STK: octave-cli commands.m JOB ARGUMENTS.

pkg load stk
show = @(format, values) fputs (stdout, sprintf (format, values));  % Faster than printf.
words = argv ();
switch words{1}
    case 'ei'
        load (words{2});
        show ('%.17g\n', stk_sampcrit_ei_eval (zp_mean, zp_std, zi));
    case 'akg'
        load (words{2});
        show ('%.17g\n', stk_sampcrit_akg_eval (zc_mean, zc_std, zr_mean, zr_std, zcr_cov));
    case 'design'
        show ('%.17g,%.17g,%.17g\n', double (stk_sampling_maximinlhs (str2double (words{2}), 3))');
    case 'fit'
        rows = dlmread (words{2}, ',', 1, 0);
        xi = rows(:, 1:3);
        zi = rows(:, 4);
        model = stk_model ('stk_materncov52_aniso', 3);
        model.lognoisevariance = nan;
        [param, lnv] = stk_param_estim (model, xi, zi);
        save ('-binary', [words{2} '.stk'], 'param', 'lnv', 'xi', 'zi');
    case 'predict'
        load ([words{2} '.stk']);
        model = stk_model ('stk_materncov52_aniso', 3);
        model.param = param;
        model.lognoisevariance = lnv;
        xp = dlmread (words{3}, ',', 1, 0)(:, 1:3);
        zp = stk_predict (model, xi, zi, xp);
        show ('%.17g,%.17g,%.17g,%.17g,%.17g\n', [xp zp.mean sqrt(zp.var)]');
end
