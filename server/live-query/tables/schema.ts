// The names and types of osquery's tables. A column is text unless it ends in a mark.
import type { TableSchema } from '../../../api/live-query/reference';

type Platforms = TableSchema['platforms'];

const UNIX: Platforms = ['darwin', 'linux'];
const EVERYWHERE: Platforms = [...UNIX, 'windows'];

const TYPES = { '': 'TEXT', '#': 'INTEGER', '##': 'BIGINT', '.#': 'DOUBLE' } as const;

const OUTLINE = {
  apps: [
    ['darwin'],
    `name path bundle_executable bundle_identifier bundle_name bundle_short_version
    bundle_version bundle_package_type environment element compiler development_region
    display_name info_string minimum_system_version category applescript_enabled copyright
    last_opened_time.#`,
  ],
  arp_cache: [EVERYWHERE, 'address mac interface permanent'],
  chrome_extensions: [
    EVERYWHERE,
    `browser_type uid## name profile profile_path referenced_identifier identifier version
    description default_locale current_locale update_url author persistent# path permissions
    permissions_json optional_permissions optional_permissions_json manifest_hash referenced##
    from_webstore state install_time install_timestamp## manifest_json key`,
  ],
  crontab: [
    UNIX,
    'event minute hour day_of_month month day_of_week command path pid_with_namespace#',
  ],
  deb_packages: [
    ['linux'],
    `name version source size## arch revision status maintainer section priority admindir
    pid_with_namespace# mount_namespace_id`,
  ],
  drivers: [
    ['windows'],
    `device_id device_name image description service service_key version inf class provider
    manufacturer driver_key date## signed#`,
  ],
  etc_hosts: [EVERYWHERE, 'address hostnames pid_with_namespace#'],
  file: [
    EVERYWHERE,
    `path directory filename inode## uid## gid## mode device## size## block_size# atime## mtime##
    ctime## btime## hard_links# symlink# type symlink_target_path attributes volume_serial
    file_id file_version product_version original_filename shortcut_target_path
    shortcut_target_type shortcut_target_location shortcut_start_in shortcut_run
    shortcut_comment bsd_flags pid_with_namespace# mount_namespace_id`,
  ],
  hash: [EVERYWHERE, 'path directory md5 sha1 sha256 pid_with_namespace# mount_namespace_id'],
  interface_addresses: [
    EVERYWHERE,
    'interface address mask broadcast point_to_point type friendly_name',
  ],
  kernel_modules: [['linux'], 'name size## used_by status address'],
  launchd: [
    ['darwin'],
    `path name label program run_at_load keep_alive on_demand disabled username groupname
    stdout_path stderr_path start_interval program_arguments watch_paths queue_directories
    inetd_compatibility start_on_mount root_directory working_directory process_type`,
  ],
  listening_ports: [
    EVERYWHERE,
    'pid# port# protocol# family# address fd## socket## path net_namespace',
  ],
  logged_in_users: [EVERYWHERE, 'type user tty host time## pid# sid registry_hive'],
  mounts: [
    UNIX,
    `device device_alias path type blocks_size## blocks## blocks_free## blocks_available##
    inodes## inodes_free## flags`,
  ],
  os_version: [
    EVERYWHERE,
    `name version major# minor# patch# build platform platform_like codename arch extra
    install_date## revision# pid_with_namespace# mount_namespace_id`,
  ],
  osquery_info: [
    EVERYWHERE,
    `pid# uuid instance_id version config_hash config_valid# extensions build_platform
    build_distro start_time# watcher# platform_mask#`,
  ],
  patches: [
    ['windows'],
    'csname hotfix_id caption description fix_comments installed_by install_date installed_on',
  ],
  plist: [['darwin'], 'key subkey value path'],
  process_open_files: [UNIX, 'pid## fd## path'],
  process_open_sockets: [
    EVERYWHERE,
    `pid# fd## socket## family# protocol# local_address remote_address local_port# remote_port#
    path state net_namespace`,
  ],
  processes: [
    EVERYWHERE,
    `pid## name path cmdline state cwd root uid## gid## euid## egid## suid## sgid## on_disk#
    wired_size## resident_size## total_size## user_time## system_time## disk_bytes_read##
    disk_bytes_written## start_time## parent## pgroup## threads# nice# elevated_token#
    secure_process# protection_type virtual_process# elapsed_time## handle_count##
    percent_processor_time## upid## uppid## cpu_type# cpu_subtype# translated# cgroup_path`,
  ],
  programs: [
    ['windows'],
    `name version install_location install_source language publisher uninstall_string
    install_date identifying_number package_family_name upgrade_code`,
  ],
  registry: [['windows'], 'key path name type data mtime##'],
  scheduled_tasks: [
    ['windows'],
    `name action path enabled# state hidden# last_run_time## next_run_time## last_run_message
    last_run_code`,
  ],
  services: [
    ['windows'],
    `name service_type display_name status pid# start_type win32_exit_code# service_exit_code#
    path module_path description user_account`,
  ],
  startup_items: [EVERYWHERE, 'name path args type source status username'],
  system_info: [
    EVERYWHERE,
    `hostname uuid cpu_type cpu_subtype cpu_brand cpu_physical_cores# cpu_logical_cores#
    cpu_sockets# cpu_microcode physical_memory## hardware_vendor hardware_model hardware_version
    hardware_serial board_vendor board_model board_version board_serial computer_name
    local_hostname emulated_cpu_type`,
  ],
  time: [
    EVERYWHERE,
    `weekday year# month# day# hour# minutes# seconds# timezone local_timezone unix_time#
    timestamp datetime iso_8601 win_timestamp##`,
  ],
  uptime: [EVERYWHERE, 'days# hours# minutes# seconds# total_seconds##'],
  usb_devices: [
    UNIX,
    `usb_address# usb_port# vendor vendor_id version model model_id serial class subclass
    protocol removable#`,
  ],
  users: [
    EVERYWHERE,
    `uid## gid## uid_signed## gid_signed## username description directory shell uuid type
    is_hidden# pid_with_namespace# include_remote#`,
  ],
} satisfies Record<string, [Platforms, columns: string]>;

export type TableName = keyof typeof OUTLINE;

export const SCHEMA = Object.entries(OUTLINE).map(([name, [platforms, columns]]) => ({
  name: name as TableName,
  platforms: platforms as Platforms,
  columns: columns.split(/\s+/).map((written) => {
    const mark = written.replace(/^\w+/, '') as keyof typeof TYPES;
    return { name: written.replace(mark, ''), type: TYPES[mark] };
  }),
})) satisfies TableSchema[];
