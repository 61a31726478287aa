% Remakes the cases that come from STK:  octave-cli reference-data/scripts/remake.m
% The exact_*.py scripts remake those that hold high-precision values.

pkg load stk
scripts = fileparts (make_absolute_filename (mfilename ('fullpath')));
addpath (scripts, fullfile (scripts, '..', '..', 'src', 'main', 'matlab'), '-end');
for family = dir (fullfile (scripts, 'cases_*.m'))'
    rand ('state', 1);
    randn ('state', 1);
    feval (family.name(1:end-2), fileparts (scripts));
end
