% Makes plotting do nothing until the result is cleared, so that scripts run without a screen.

function undo = stub_plots ()

names = strsplit (['figure clf cla gcf gca axes subplot hold ishold drawnow pause plot plot3 ' ...
    'semilogx semilogy loglog line area fill patch bar hist stem scatter surf mesh contour ' ...
    'contourf pcolor imagesc plotmatrix text title xlabel ylabel zlabel legend colorbar ' ...
    'colormap shading caxis axis xlim ylim zlim grid box view set get stk_figure stk_subplot ' ...
    'stk_axes stk_title stk_labels stk_xlabel stk_ylabel stk_zlabel stk_legend stk_plot1d ' ...
    'stk_plot_shadedci stk_plot_probdom2d stk_plot_predvsobs stk_plot_histnormres']);
folder = tempname ();
mkdir (folder);
for name = names
    result = '0';
    if any (strcmp (name{1}, {'xlim', 'ylim', 'zlim', 'caxis', 'axis'}))
        result = '[0 1]';
    end
    fid = fopen (fullfile (folder, [name{1} '.m']), 'w');
    fprintf (fid, 'function varargout = %s (varargin)\nvarargout(1:nargout) = {%s};\nend\n', ...
        name{1}, result);
    fclose (fid);
end
warning ('off', 'Octave:shadowed-function', 'local');
addpath (folder);
undo = onCleanup (@() remove (folder));

end


function remove (folder)

rmpath (folder);
delete (fullfile (folder, '*.m'));
rmdir (folder);

end
